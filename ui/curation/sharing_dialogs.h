// The dialogs by which collections go to files and come from them. GUI thread.
#pragma once

#include <QStringList>

class QWidget;

namespace carrel {

class Curation;
struct MergeReport;

void showExport(Curation& curation, const QString& collection);
void askForBibliography(Curation& curation, const QString& collection);
void showClashes(QWidget* parent, const MergeReport& report);

} // namespace carrel
