carrel_module(USES ui_kit models_session models_trends QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
