carrel_module(USES models_base RESOURCES title-words.tsv)
