#include "ui/window/settings.h"

#include "models/base/error.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSettings>

namespace carrel {

namespace {

QWidget* makeAppearancePage()
{
    auto* theme = new QComboBox;
    theme->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    theme->setCurrentIndex(int(savedTheme()));
    QObject::connect(theme, &QComboBox::currentIndexChanged, theme,
                     [](int index) { applyTheme(Theme(index)); });

    auto* language = new QComboBox;
    language->addItem(Tr::tr("As the system"), QString());
    for (const auto& [name, code] :
         {std::pair{"Deutsch", "de"}, {"English", "en"}, {"Español", "es"}, {"简体中文", "zh_CN"}})
        language->addItem(name, code);
    language->setCurrentIndex(std::max(0, language->findData(QSettings().value("language"))));
    QObject::connect(language, &QComboBox::currentIndexChanged, language,
                     [language] { QSettings().setValue("language", language->currentData()); });

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("&Theme:"), theme);
    form->addRow(Tr::tr("&Language:"), language);
    form->addRow(QString(), makeLabel(Tr::tr("A new language shows when Carrel next starts."),
                                      QPalette::PlaceholderText));
    return page;
}

} // namespace

void showSettings(QWidget* parent, const std::vector<std::pair<QString, QWidget*>>& pages)
{
    QWidgetList parts{makeHeading(Tr::tr("Appearance")), makeAppearancePage()};
    for (const auto& [title, page] : pages)
        parts << makeHeading(title) << page;
    QWidgetList labels; // of all pages, so that their fields line up
    for (const QWidget* part : parts)
        for (const QFormLayout* form : part->findChildren<QFormLayout*>())
            for (int row = 0; row < form->rowCount(); ++row)
                if (QLayoutItem* label = form->itemAt(row, QFormLayout::LabelRole); label && label->widget())
                    labels << label->widget();
    int widest = 0;
    for (const QWidget* label : labels)
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget* label : labels)
        label->setMinimumWidth(widest);
    showSheet(parent, Tr::tr("Settings"), parts, {560, 0});
}

} // namespace carrel
