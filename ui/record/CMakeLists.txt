carrel_module(USES ui_kit models_session)
