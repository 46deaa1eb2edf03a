#include "ui/online/settings_page.h"

#include "models/base/error.h"
#include "models/online/endpoint.h"
#include "ui/kit/parts.h"

#include <QFormLayout>
#include <QLineEdit>

namespace carrel {

FetchSettingsPage::FetchSettingsPage(QWidget* parent) : QWidget(parent)
{
    setWindowTitle(tr("dblp"));
    auto* address = new QLineEdit(storedEndpointAddress());
    address->setAccessibleName(tr("SPARQL endpoint"));
    address->setPlaceholderText(dblpEndpointAddress());
    address->setClearButtonEnabled(true);
    const QString advice =
        overridingEndpointAddress().isEmpty()
            ? tr("Any SPARQL server that holds dblp’s RDF will do, such as your own QLever. Clear the address to use "
                 "dblp’s. Carrel connects only when you ask it to get records.")
            : tr("For now, the environment variable CARREL_SPARQL_ENDPOINT overrides this with %1.")
                  .arg(overridingEndpointAddress());
    QLabel* hint = makeLabel(advice, QPalette::PlaceholderText);

    auto* form = new QFormLayout(this);
    form->addRow(tr("SPARQL &endpoint:"), address);
    form->addRow(QString(), hint);

    connect(address, &QLineEdit::textChanged, this, [hint, advice](const QString& text) {
        try {
            if (!text.trimmed().isEmpty())
                endpointAt(text);
            storeEndpointAddress(text.trimmed());
            hint->setText(advice);
        } catch (const UsageError& error) {
            hint->setText(error.message());
        }
    });
}

} // namespace carrel
