# For a game that can be played the light way.
moves:
  rule-just-play value=on:
    - "csak játsszunk"
    - "(inkább|egyszerűen) [csak] játsszunk"
    - "játsszunk (csak|csak úgy|számolás nélkül)"
    - "csak játszani (akarunk|szeretnénk|akarok)"
    - "csak (kezdjük el|kezdjük|dobjunk)"
    - "ne számoljunk"
    - "nem akarunk számolni"
    - "csak kezdjünk [el] [játszani]"
    - "hagyjuk a számolást"
  rule-just-play value=off:
    - "számoljuk meg a táblát"
    - "[mégis] (számoljuk meg|megszámoljuk) a (táblát|mezőket|lépéseket|pályát)"
    - "mégis (számoljunk|számoljuk meg)"
  dont-know:
    - "nem tudom"
    - "[azt|ezt] nem (tudom|tudjuk)"
    - "(fogalmam|fogalmunk) sincs"
    - "nemtom"
    - "nem vagyok (biztos|biztos benne)"
    - "(hagyjuk ki|ugorjuk át)"
