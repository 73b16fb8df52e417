# What a child tells the referee about its own pieces and cards.
moves:
  you-are-home:
    - "hazaértél"
    - "(célba értél|beértél|otthon vagy)"
    - "hazaért az állatod"
    - "az állatod hazaért"
  your-list-is-full:
    - "megtelt a listád"
    - "(tele|kész) [van] a listád"
    - "mindened megvan"
  no-card-there:
    - "ott nincs kártya"
    - "[ott] [már] nincs [ott] (kártya|lap|semmi)"
    - "az már nincs (ott|meg)"
    - "[azt] [már] (elvettem|elvettük|elvitték)"
    - "üres a helye"
  shown animal=other-animal: ["másik állat", "egy másik állat", "nem tudom [mi ez]", "nem ismerem"]
  shown: ["{animal}"]
  two-animals: ["{animal:a} [és|meg] {animal:b}", "egy {animal:a} (és|meg) egy {animal:b}"]
