carrel_test(USES models_rdf)
