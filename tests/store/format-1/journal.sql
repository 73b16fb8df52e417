-- Made-up data in format 1. Every later version must open it, so it is never edited.
PRAGMA user_version=1;
BEGIN TRANSACTION;
CREATE TABLE facts (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL);
INSERT INTO "facts" VALUES('path','20');
INSERT INTO "facts" VALUES('flower','true');
INSERT INTO "facts" VALUES('food','"red"');
INSERT INTO "facts" VALUES('list','["plum", "pear"]');
INSERT INTO "facts" VALUES('barns','[3, 7]');
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, players TEXT NOT NULL,
        lang TEXT NOT NULL, options TEXT NOT NULL, facts TEXT NOT NULL, started TEXT NOT NULL,
        winners TEXT, given_up INTEGER NOT NULL);
INSERT INTO "games" VALUES(1,'made-up','["Mia", "Ben"]','de','{"rule": "on"}','{"path": 20, "flower": true, "food": "red", "list": ["plum", "pear"], "barns": [3, 7]}','2026-12-25T06:19:02+00:00','["Mia"]',0);
INSERT INTO "games" VALUES(2,'made-up','["Zo\u00e9", "Ben"]','de','{"rule": "on"}','{"path": 20, "flower": true, "food": "red", "list": ["plum", "pear"], "barns": [3, 7]}','2026-12-25T06:19:02+00:00',NULL,0);
CREATE TABLE moves (
        game_id INTEGER NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL,
        checksum INTEGER NOT NULL, PRIMARY KEY (game_id, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,'x',275833134);
INSERT INTO "moves" VALUES(2,0,'roll 0 of a long made-up game',3230701809);
INSERT INTO "moves" VALUES(2,1,'roll 1 of a long made-up game',1330779399);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
