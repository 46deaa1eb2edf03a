#include "models/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace carrel {

void installTranslations()
{
    if (const QString chosen = QSettings().value("language").toString(); !chosen.isEmpty())
        QLocale::setDefault(QLocale(chosen));
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // English has a catalogue for its plurals, which also serves languages that have none.
    install(QLocale(QLocale::English), "carrel", ":/translations");
    install(QLocale(), "carrel", ":/translations");
    install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace carrel
