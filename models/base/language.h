// The language that Carrel speaks. Main thread, once the application exists.
#pragma once

namespace carrel {

/// Installs Carrel's and Qt's catalogues for the language in the settings, or else the system's.
void installTranslations();

} // namespace carrel
