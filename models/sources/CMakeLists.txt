carrel_module(USES models_catalog models_reading RESOURCES starter.ttl)
