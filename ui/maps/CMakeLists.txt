carrel_module(USES ui_kit models_maps models_session)
