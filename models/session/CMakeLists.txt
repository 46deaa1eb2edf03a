carrel_module(USES models_library)
