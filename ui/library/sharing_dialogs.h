// The dialogs by which collections go to files and come from them. GUI thread.
#pragma once

#include <QWidget>

namespace carrel {

class Session;
struct MergeReport;

void showExport(Session& session, QWidget* window, const QString& collection);
void askForBibliography(Session& session, QWidget* window, const QString& collection);
/// With a button for `acceptCorrections`, if the file offers any.
void showClashes(QWidget* parent, const MergeReport& report, const std::function<void()>& acceptCorrections);
/// For a sheet: the summary of a merge, and where it kept what the library had.
QWidgetList clashParts(const QString& summary, const QStringList& clashes);

} // namespace carrel
