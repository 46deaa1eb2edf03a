carrel_module(USES Qt6::Test Qt6::Widgets models_catalog)
