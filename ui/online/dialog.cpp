#include "ui/online/dialog.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/online/endpoint.h"
#include "models/online/pattern.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace carrel {

FetchDialog::FetchDialog(TopicDefinitions topics, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_topics(std::move(topics)),
      m_form(new QFormLayout),
      m_way(new QComboBox),
      m_topic(new QComboBox),
      m_textLabel(new QLabel),
      m_text(new QLineEdit(title)),
      m_years(new QLineEdit),
      m_hint(makeLabel())
{
    setWindowTitle(tr("Get from dblp"));
    m_way->addItems({tr("The whole field, or a topic"), tr("A venue"), tr("An author"), tr("Title words"),
                     tr("Keys, DOIs or addresses")});
    m_way->setCurrentIndex(int(title.isEmpty() ? Way::Field : Way::Title));
    for (const auto& group : {m_topics.fields(), m_topics.facets()})
        for (const Topic* topic : group)
            m_topic->addItem(topic->label, qt(topic->name));
    m_text->setMaxLength(1'000'000);
    m_years->setPlaceholderText(tr("All, or such as 2018..2022"));
    m_hint->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_hint->setAlignment(Qt::AlignTop);
    markAsWarning(m_hint);

    m_form->addRow(tr("&What:"), m_way);
    m_form->addRow(tr("&Topic:"), m_topic);
    m_form->addRow(m_textLabel, m_text);
    m_form->addRow(tr("&Years:"), m_years);
    m_form->addRow(QString(), m_hint);
    m_textLabel->setBuddy(m_text);
    m_way->setAccessibleName(tr("What to get"));
    m_topic->setAccessibleName(tr("Topic"));
    m_years->setAccessibleName(tr("Years"));
    m_text->setObjectName("text");
    m_years->setObjectName("years");

    auto* buttons = makeButtonBox(this, QDialogButtonBox::Cancel);
    m_get = buttons->addButton(tr("&Get"), QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addStretch();
    const QString address = currentEndpointAddress();
    layout->addWidget(makeLabel(tr("Carrel will ask %1, and keep the answer as a source that works offline.")
                                    .arg(QUrl(address).host().isEmpty() ? address : QUrl(address).host()),
                                QPalette::PlaceholderText));
    layout->addWidget(buttons);
    m_get->setDefault(true);
    setMinimumWidth(70 * fontMetrics().averageCharWidth());

    connect(m_way, &QComboBox::currentIndexChanged, this, &FetchDialog::showWay);
    connect(m_topic, &QComboBox::currentIndexChanged, this, &FetchDialog::validate);
    for (QLineEdit* edit : {m_text, m_years})
        connect(edit, &QLineEdit::textChanged, this, &FetchDialog::validate);
    showWay();
}

FetchDialog::Way FetchDialog::way() const
{
    return Way(m_way->currentIndex());
}

FetchRequest FetchDialog::request() const
{
    FetchRequest request;
    const QString text = m_text->text().simplified();
    switch (way()) {
    case Way::Field: request.topic = m_topic->currentData().toString(); break;
    case Way::Venue: request.venue = text; break;
    case Way::Author: request.author = text; break;
    case Way::Title: request.title = text; break;
    case Way::Identifiers: addPasted(request, text); break;
    }
    if (way() != Way::Identifiers)
        setYears(request, m_years->text());
    return request;
}

void FetchDialog::showWay()
{
    struct Wording {
        QString label;
        QString example;
        QString advice;
    };
    const std::array<Wording, 5> wordings{{
        {{},
         {},
         tr("Every publication that the topic’s definition selects. A whole field takes some minutes.")},
        {tr("&Venue:"), "IPDPS",
         tr("Its short name, dblp’s key such as conf/ipps, or the address of its dblp page.")},
        {tr("&Author:"), {}, tr("A full name, an ORCID, or the address of their dblp page.")},
        {tr("W&ords:"), "\"pipeline parallel\" training", tr("Words and phrases, as in the search field.")},
        {tr("&Paste:"), "10.1145/3236367.3236381",
         tr("One or more dblp keys, DOIs or arXiv ids, or the address of a dblp page.")},
    }};
    const Wording& wording = wordings[size_t(way())];
    m_form->setRowVisible(m_topic, way() == Way::Field);
    m_form->setRowVisible(m_text, way() != Way::Field);
    m_years->setEnabled(way() != Way::Identifiers);
    m_textLabel->setText(wording.label);
    m_text->setAccessibleName(m_way->currentText());
    m_text->setPlaceholderText(wording.example);
    m_advice = wording.advice;
    validate();
}

void FetchDialog::validate()
{
    const bool blank = way() != Way::Field && m_text->text().trimmed().isEmpty();
    QString problem;
    try {
        endpointAt(currentEndpointAddress());
        if (!blank)
            patternsOf(request(), m_topics);
    } catch (const UsageError& error) {
        problem = error.message().left(300);
    }
    m_get->setEnabled(!blank && problem.isEmpty());
    m_hint->setText(problem.isEmpty() ? m_advice : problem);
    m_hint->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
}

} // namespace carrel
