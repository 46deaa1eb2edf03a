carrel_module(USES models_base)
