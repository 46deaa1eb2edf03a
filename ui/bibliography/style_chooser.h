// A searchable list of the CSL styles on this machine, with a way to a file of the user's. GUI thread.
#pragma once

#include "models/bibliography/format.h"

class QWidget;

namespace carrel {

/// Says so instead, if pandoc is missing.
void chooseStyle(QWidget* parent, const std::function<void(const CitationFormat&)>& chosen);

} // namespace carrel
