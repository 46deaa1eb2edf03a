carrel_module(USES models_record models_rdf models_pandoc RESOURCES vocabularies.tsv)
