carrel_module(USES models_record models_pandoc
    RESOURCES citation/name-words.tsv citation/proper-names.tsv citation/tex.tsv)
