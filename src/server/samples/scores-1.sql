BEGIN TRANSACTION;
CREATE TABLE recuadro_version (version integer not null);
INSERT INTO "recuadro_version" VALUES(1);
CREATE TABLE scores (
      id integer primary key autoincrement,
      game text not null,
      table_key text not null,
      score bigint not null,
      name text not null,
      day text,
      received text not null,
      fingerprint text not null unique,
      replay blob not null
    );
INSERT INTO "scores" VALUES(1,'lumbricina','original/1',200,'Ana',NULL,'2026-12-25T06:07:54.047Z','JoxTQIYghhMwdaFMb0SN_aGSIiErNoAVh-5T8plHcpw',X'1F8B0800000000000003558E410A83301444AF52669D45AC602157111769FCDAD0C4C8CF8F1BF1EE12B18B2E67DE1B981D53E26805A651986D24188412DFEC9D5F2C14B804CA174DABF8B464981D996884D10A81360A178D69ACDBC47EF68B0D3814ACBB077DAFABB0D1A3AC1854DF74AF3B079AA436ADFE37DAE667B09F3F82615010EFBE305D254CB904B99E889592EBE994050AD9252698A7D6C7710208EA1DF4DC000000');
CREATE INDEX scores_in_order on scores (game, table_key, score, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('scores',1);
COMMIT;
