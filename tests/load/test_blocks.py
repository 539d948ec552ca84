from support import column, load, snapshot, write

import wngraph


def test_an_edited_list_is_as_if_loaded_anew_and_its_other_rows_stay(db, tmp_path):
    rows = [f"word{n % 150},kata{n},n" for n in range(320)]

    def save():
        load(db, "translations", write(tmp_path / "sw.csv", "\n".join(["en,sw,pos", *rows])))

    save()
    db.query("MATCH (sense:TranslationSet) SET sense.seen = true")
    rows[150] = "mended,baru,v"
    save()
    assert len(column(db, "MATCH (sense:TranslationSet {seen: true}) RETURN sense.id")) == 220
    db.query("MATCH (sense:TranslationSet) REMOVE sense.seen")

    rows.insert(230, "more,lagi,r")
    save()
    del rows[250:]
    save()
    edited = snapshot(db)
    wngraph.unload(db, "sw")
    save()
    assert snapshot(db) == edited
