carrel_module(USES ui_kit models_online models_session)
