// Citations as other programs take them from the clipboard or from a drag. GUI thread.
#pragma once

#include "models/catalog/ids.h"

#include <vector>

class QMimeData;

namespace carrel {

class Session;
struct StyledText;

/// Plain text, and HTML if there is any.
QMimeData* citationMimeData(const StyledText& text);

/// For dragged rows, in the preferred format. The text is made in the background during the drag, and its
/// keys are stored only if a target takes it. More rows than can be formatted in a moment offer no text. The
/// caller may set further types.
QMimeData* draggedCitations(Session& session, std::vector<PublicationId> publications);

} // namespace carrel
