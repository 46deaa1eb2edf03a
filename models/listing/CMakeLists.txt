carrel_module(USES models_catalog)
