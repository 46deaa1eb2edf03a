// The dialogs behind Curation's actions. GUI thread.
#pragma once

#include <QStringList>

class QWidget;

namespace carrel {

class Curation;
struct MergeReport;

void askOpenPath(QWidget* parent, const QString& title, const QStringList& filters,
                 const std::function<void(const QString&)>& chosen);

void showExport(Curation& curation, const QString& collection);
void askForBibliography(Curation& curation, const QString& collection);
void showClashes(QWidget* parent, const MergeReport& report);
void showBackups(Curation& curation);
/// The doubtful pairs among the current results.
void showDuplicates(Curation& curation);

} // namespace carrel
