#include "ui/bibliography/settings_page.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/bibliography/key_patterns.h"
#include "models/bibliography/preferences.h"
#include "ui/bibliography/citer.h"
#include "ui/bibliography/format_box.h"
#include "ui/kit/parts.h"

#include <QFormLayout>

namespace carrel {

/// Throws UsageError.
static QString exampleKey(const QString& pattern)
{
    const Record example{.title = "Optimized Broadcast for Deep Learning Workloads",
                         .key = "conf/pvm/AwanCSP18",
                         .venue = "EuroMPI",
                         .authors = {{"Ammar Ahmad Awan"}},
                         .year = 2018};
    return qt(KeyPattern(pattern).keyFor(example));
}

CitingSettingsPage::CitingSettingsPage(Citer& citer, QWidget* parent) : QWidget(parent)
{
    auto* pattern = new QComboBox;
    pattern->setAccessibleName(tr("Key pattern"));
    pattern->setEditable(true);
    pattern->setInsertPolicy(QComboBox::NoInsert);
    pattern->setCompleter(nullptr);
    pattern->addItems({KeyPattern::standard.toString(), "{Author}{year}", "{author}{yy}:{Title}",
                       KeyPattern::dblp.toString()});
    pattern->setCurrentText(preferredKeyPattern());
    QLabel* example = makeLabel(exampleKey(preferredKeyPattern()));
    connect(pattern, &QComboBox::currentTextChanged, this, [&citer, example](const QString& text) {
        try {
            example->setText(exampleKey(text));
            citer.setKeyPattern(text);
        } catch (const UsageError& error) {
            example->setText(error.message());
        }
    });

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Copy as:"), new FormatBox(citer));
    form->addRow(tr("&Key pattern:"), pattern);
    form->addRow(tr("Example:"), example);
    form->addRow(
        QString(),
        makeLabel(
            tr("Use %1. A capital, as in {Author}, gives capitals. Keys that were already used stay as they are.")
                .arg(KeyPattern::placeholders),
            QPalette::PlaceholderText));
}

} // namespace carrel
