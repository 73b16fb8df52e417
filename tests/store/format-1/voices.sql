-- Made-up data in format 1. Every later version must open it, so it is never edited.
PRAGMA user_version=1;
BEGIN TRANSACTION;
CREATE TABLE examples (
        id INTEGER PRIMARY KEY, who TEXT NOT NULL, player TEXT NOT NULL, meaning TEXT NOT NULL,
        lang TEXT NOT NULL, checksum INTEGER NOT NULL, features BLOB NOT NULL);
INSERT INTO "examples" VALUES(1,'mia','Mia','yes','en',3066839698,X'0102');
COMMIT;
