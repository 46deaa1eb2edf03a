carrel_module(USES models_import models_search models_bibliography Qt6::Sql RESOURCES starter.ttl)
