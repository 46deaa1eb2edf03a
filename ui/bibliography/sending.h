// One copy or export, on its way through the question of author order. GUI thread.
#pragma once

#include "models/bibliography/format.h"
#include "models/session/session.h"

namespace carrel {

struct CitationRequest {
    Snapshot snapshot;
    std::vector<PublicationId> publications;
    CitationFormat format;
    QString path; ///< empty for the clipboard
};

void sendCitations(Session& session, QWidget* window, const CitationRequest& request);

} // namespace carrel
