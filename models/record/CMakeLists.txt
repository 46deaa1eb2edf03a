carrel_module(USES models_base RESOURCES identity-words.tsv title-words.tsv venues.tsv)
