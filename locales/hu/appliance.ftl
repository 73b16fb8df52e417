# What the referee says about its own computer.

storage-back = A memóriakártyám újra működik. Mindent elmentettem.
fact-set-aside = Megsérült az egyik jegyzetem a dobozotokról. Újra meg fogom kérdezni.
settings-faulty = Hiba van a beállításaimban, de játszhatunk. Egy felnőtt ezzel a paranccsal találja meg: Voice Host Doctor.
notes-unreadable = Nem tudom megnyitni a jegyzeteimet. Játszhatunk, de menteni nem tudok. Egy felnőtt ezzel a paranccsal derítheti ki az okát: Voice Host Doctor.
game-set-aside = A legutóbbi játékunknál újra meg újra leállok, ezért félretettem. Játsszunk egy újat.
keeps-crashing = Újra meg újra leállok. Húzzatok ki a konnektorból, aztán dugjatok be megint. Ha ez nem segít, egy felnőtt újratelepíthet.
page-failed = Nem tudom megmutatni a játék weboldalát. Nélküle is játszhatunk. Egy felnőtt másik portot választhat a beállításaimban.
other-recognizer = Az egyik beszédmodell hiányzik vagy megsérült, ezért a másikkal figyelek. Egy felnőtt ezzel a paranccsal töltheti le: Voice Host Models.
other-loudspeaker = Nem találom a beállított hangszórót, ezért ezen beszélek.
cannot-hear = Nem hallak titeket, mert a beszédmodellem hiányzik vagy megsérült. Egy felnőtt ezzel a paranccsal töltheti le: Voice Host Models.
panel-failed = A gombom vagy a lámpám nem működik. Egy felnőtt ellenőrizheti a csatlakozókat a beállításaimban.
microphone-silent = A mikrofonomból nem jön hang. Nézzétek meg, be van-e dugva, és nincs-e lenémítva.

# Switching off, and finding the page
really-switch-off = Kikapcsoljak?
switching-off = Kikapcsolok. Ha újra kellek, húzzatok ki a konnektorból, aztán dugjatok be megint.
page-is-there = Felnőtteknek: van egy oldalam, amit telefonon meg lehet nyitni. Kérdezzétek meg: mi a címed?
page-is-at = Az oldalam címe: { $a }, pont { $b }, pont { $c }, pont { $d }, kettőspont { $port }.
page-has-no-network = Nincs hálózatom. Egy felnőtt bedughat egy hálózati kábelt.
page-is-private = Az oldalam csak erről a gépről érhető el. Egy felnőtt a beállításaimban megnyithatja az otthoni hálózatnak.
page-is-off = Az oldalam ki van kapcsolva. Egy felnőtt bekapcsolhatja a beállításaimban.
