carrel_module(USES models_catalog Qt6::Sql)
