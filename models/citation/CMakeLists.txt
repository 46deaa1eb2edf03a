carrel_module(USES models_record
    RESOURCES citation/name-words.tsv citation/proper-names.tsv citation/tex.tsv)
