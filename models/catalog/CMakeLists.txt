carrel_module(USES models_record RESOURCES venues.tsv)
