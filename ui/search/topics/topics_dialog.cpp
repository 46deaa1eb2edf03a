#include "ui/search/topics/topics_dialog.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTreeWidget>

namespace carrel {
namespace {

class DefinitionHighlighter : public QSyntaxHighlighter {
public:
    explicit DefinitionHighlighter(QPlainTextEdit* edit) : QSyntaxHighlighter(edit->document()), m_edit(edit)
    {
    }

private:
    void highlightBlock(const QString& line) override
    {
        static const QRegularExpression reference(R"(\btopic:[\w-]+)");
        static const QRegularExpression quiet(R"(^\s*#.*|\bOR\b|\b(title|venue):=?)");
        if (!line.isEmpty() && line[0].isLetter()) {
            QTextCharFormat heading;
            heading.setFontWeight(QFont::Bold);
            setFormat(0, int(line.size()), heading);
        }
        for (const auto& [pattern, role] :
             {std::pair(&reference, QPalette::Link), {&quiet, QPalette::PlaceholderText}}) {
            for (const QRegularExpressionMatch& match : pattern->globalMatch(line))
                setFormat(int(match.capturedStart()), int(match.capturedLength()),
                          m_edit->palette().color(role));
        }
    }

    QPlainTextEdit* m_edit;
};

QPlainTextEdit* makeDefinitionEdit(const QString& name)
{
    auto* edit = new QPlainTextEdit;
    edit->setAccessibleName(name);
    edit->setFont(scaled(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.95));
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit->setTabChangesFocus(true);
    new DefinitionHighlighter(edit);
    return edit;
}

} // namespace

TopicsDialog::TopicsDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_topics(new QTreeWidget),
      m_definition(makeDefinitionEdit(tr("Definition"))),
      m_own(makeDefinitionEdit(tr("Your definitions"))),
      m_status(makeLabel()),
      m_change(new QPushButton(tr("&Change This Definition")))
{
    setWindowTitle(tr("Topic Definitions"));
    resize(1180, 640);
    m_topics->setAccessibleName(tr("Topics"));
    m_topics->setHeaderLabels({tr("Topic"), tr("Papers")});
    m_topics->setRootIsDecorated(false);
    m_topics->header()->setStretchLastSection(false);
    m_topics->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_topics->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_definition->setReadOnly(true);
    m_definition->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_own->setPlaceholderText(
        tr("A definition here adds a topic, or replaces the built-in one of its name:") +
        "\n\ntopic graphs Graph learning\n    topic:hpc-dl title:(gnn OR graph-neural)");
    m_change->setAutoDefault(false);
    markAsWarning(m_status);
    layOut();

    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &TopicsDialog::check);
    connect(m_change, &QPushButton::clicked, this, &TopicsDialog::changeCurrent);
    connect(m_topics, &QTreeWidget::currentItemChanged, this, [this] {
        if (const Topic* topic = currentTopic())
            m_definition->setPlainText(m_definitions.textWithParts(*topic));
    });
    connect(&m_counting, &Job::failed, this, &TopicsDialog::setProblem);

    list(m_definitions);
    try {
        m_own->setPlainText(ownTopicsText(session.library()->folder()));
        m_savedText = m_own->toPlainText();
        connect(m_own, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        check();
    } catch (const Error& error) { // saving would replace a file that could not be shown
        setProblem(error.message());
        m_own->setEnabled(false);
        m_change->setEnabled(false);
    }
}

void TopicsDialog::layOut()
{
    auto* buttons = makeButtonBox(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_topics->setFixedWidth(fontMetrics().averageCharWidth() * 42);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setHorizontalSpacing(16);
    layout->addWidget(m_topics, 0, 0, 4, 1);
    layout->addWidget(makeHeading(tr("Definition")), 0, 1, Qt::AlignBottom);
    layout->addWidget(m_change, 0, 2, Qt::AlignRight);
    layout->addWidget(m_definition, 1, 1, 1, 2);
    layout->addWidget(makeHeading(tr("Your definitions")), 2, 1);
    layout->addWidget(m_own, 3, 1, 1, 2);
    layout->addWidget(m_status, 4, 0, 1, 2);
    layout->addWidget(buttons, 4, 2);
    layout->setColumnStretch(1, 1);
}

void TopicsDialog::check()
{
    struct Counted {
        TopicDefinitions definitions;
        std::vector<size_t> counts;
    };
    const auto count = [snapshot = m_session.view().snapshot,
                        text = m_own->toPlainText()](const Progress& progress) {
        const Topics topics = snapshot.topics.updated(snapshot.catalog, TopicDefinitions(text.toStdString()));
        std::vector<size_t> counts;
        for (const Topic& topic : topics.definitions().all()) {
            progress.check();
            counts.push_back(topics.selection(topic.name).countShared(snapshot.catalog.works()));
        }
        return Counted{topics.definitions(), counts};
    };
    m_counting.start(count, [this](const Counted& counted) {
        setProblem({});
        list(counted.definitions);
        for (int row = 0; row < m_topics->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = m_topics->topLevelItem(row);
            const uint place = item->data(0, Qt::UserRole).toUInt();
            item->setText(1, locale().toString(qulonglong(counted.counts.at(place))));
        }
    });
}

void TopicsDialog::list(const TopicDefinitions& definitions)
{
    const std::string current = currentTopic() ? currentTopic()->name : std::string();
    m_topics->clear();
    m_definitions = definitions;
    for (const Topic::Role role : {Topic::Role::Field, Topic::Role::Facet, Topic::Role::Part}) {
        for (uint place = 0; place < definitions.all().size(); ++place) {
            const Topic& topic = definitions.all()[place];
            if (topic.role != role)
                continue;
            auto* item =
                new QTreeWidgetItem(m_topics, {topic.own ? tr("%1 (yours)").arg(topic.label) : topic.label});
            item->setData(0, Qt::UserRole, place);
            item->setToolTip(0, plainToolTip(topic.term()));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            if (role == Topic::Role::Field)
                item->setFont(0, scaled(font(), 1, QFont::DemiBold));
            if (role == Topic::Role::Part)
                item->setForeground(0, palette().placeholderText());
            if (topic.name == current || !m_topics->currentItem())
                m_topics->setCurrentItem(item);
        }
    }
}

const Topic* TopicsDialog::currentTopic() const
{
    const QTreeWidgetItem* item = m_topics->currentItem();
    return item ? &m_definitions.all().at(item->data(0, Qt::UserRole).toUInt()) : nullptr;
}

void TopicsDialog::changeCurrent()
{
    const Topic* topic = currentTopic();
    if (!topic)
        return;
    const QRegularExpression heading("^(field|topic|part)\\s+" + qt(topic->name) + "(?=\\s|$)");
    if (m_own->document()->find(heading).isNull())
        m_own->appendPlainText(definitionText(*topic));
    QTextCursor cursor = m_own->document()->find(heading);
    cursor.movePosition(QTextCursor::NextBlock);
    cursor.movePosition(QTextCursor::EndOfBlock);
    m_own->setTextCursor(cursor);
    m_own->setFocus();
}

void TopicsDialog::setProblem(const QString& problem)
{
    m_status->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_status->setText(problem.isEmpty()
                          ? tr("The counts follow what you type. Delete a definition of yours to get "
                               "the built-in one back.")
                          : problem);
    m_save->setEnabled(problem.isEmpty());
}

void TopicsDialog::accept()
{
    try {
        if (m_own->toPlainText() != m_savedText) {
            saveOwnTopics(m_session.library()->folder(), m_own->toPlainText());
            m_session.confirm(tr("Saved your topic definitions"));
        }
        QDialog::accept();
    } catch (const Error& error) {
        setProblem(error.message());
        m_save->setEnabled(true);
    }
}

void TopicsDialog::reject()
{
    if (m_own->toPlainText() == m_savedText) {
        QDialog::reject();
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::Question, windowTitle(), tr("Discard your changes to the definitions?"),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Discard)
            done(Rejected);
    });
    showDialog(box);
}

} // namespace carrel
