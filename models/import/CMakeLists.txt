carrel_module(USES models_record models_rdf RESOURCES vocabularies.tsv)
