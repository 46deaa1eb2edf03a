carrel_module(USES models_record)
