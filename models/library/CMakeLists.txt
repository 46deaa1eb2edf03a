carrel_module(USES models_import models_search models_bibliography models_online Qt6::Sql RESOURCES starter.ttl)
