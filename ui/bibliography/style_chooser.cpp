#include "ui/bibliography/style_chooser.h"

#include "models/base/job.h"
#include "models/base/text.h"
#include "models/bibliography/csl.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace carrel {
namespace {

struct ListedStyle {
    CslStyle style;
    std::string words; ///< folded, each after a space
};

std::vector<ListedStyle> listedStyles(const Progress& progress)
{
    std::vector<ListedStyle> listed;
    for (const CslStyle& style : installedStyles(progress))
        listed.push_back(
            {style, ' ' + fold((style.title + u' ' + QFileInfo(style.file).baseName()).toStdString())});
    return listed;
}

class StyleChooser : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(carrel::StyleChooser)

public:
    StyleChooser(QWidget* parent, std::function<void(const CitationFormat&)> chosen)
        : QDialog(parent), m_chosen(std::move(chosen))
    {
        setWindowTitle(tr("Citation Style"));
        resize(560, 460);
        m_search->setPlaceholderText(tr("Search by journal, publisher or style"));
        m_search->setAccessibleName(tr("Search styles"));
        m_search->addAction(icon("search", QPalette::PlaceholderText), QLineEdit::LeadingPosition);
        m_search->setClearButtonEnabled(true);
        m_list->setAccessibleName(tr("Styles"));
        m_list->setModel(&m_titles);
        m_list->setUniformItemSizes(true);
        m_list->setEditTriggers(QListView::NoEditTriggers);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        const QPushButton* browse = m_buttons->addButton(tr("From a &File…"), QDialogButtonBox::ResetRole);

        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_list, m_count, m_buttons})
            layout->addWidget(widget);

        connect(m_search, &QLineEdit::textChanged, this, &StyleChooser::filter);
        connect(m_list, &QListView::doubleClicked, this, &StyleChooser::accept);

        connect(browse, &QPushButton::clicked, this, [this] {
            askOpenPath(this, windowTitle(), tr("CSL styles (*.csl)"),
                        [this](const QString& file) { use(file); });
        });
        m_job.start(listedStyles, [this](std::vector<ListedStyle> styles) {
            m_styles = std::move(styles);
            filter();
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
            QDialog::keyPressEvent(event);
            return;
        }
        const int step = event->key() == Qt::Key_Down ? 1 : -1;
        const QModelIndex next = m_titles.index(m_list->currentIndex().row() + step);
        if (next.isValid())
            m_list->setCurrentIndex(next);
    }

private:
    void filter()
    {
        const std::vector<Word> wanted = wordsOf(m_search->text().toStdString());
        m_shown.clear();
        for (const ListedStyle& listed : m_styles)
            if (std::ranges::all_of(wanted, [&](const Word& word) {
                    return listed.words.find(' ' + word.folded) != std::string::npos;
                }))
                m_shown.push_back(&listed.style);
        // "Nature" comes before the journals that have the word in their names.
        if (!wanted.empty())
            std::ranges::stable_sort(m_shown, {}, [](const CslStyle* style) { return style->title.size(); });
        QStringList titles;
        for (const CslStyle* style : m_shown)
            titles << style->title;
        m_titles.setStringList(titles);
        m_list->setCurrentIndex(m_titles.index(0));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!titles.isEmpty());
        if (!m_job.busy() || !m_styles.empty())
            m_count->setText(m_styles.empty()
                                 ? tr("No styles are installed. Choose a file, or install the package %1.")
                                       .arg("citation-style-language-styles")
                                 : tr("%Ln style(s)", nullptr, int(titles.size())));
    }

    void accept() override
    {
        if (m_list->currentIndex().isValid())
            use(m_shown.at(m_list->currentIndex().row())->file);
    }

    void use(const QString& file)
    {
        if (!readStyle(file).valid) {
            showProblem(this, windowTitle(), tr("%1 is not a CSL style.").arg(file));
            return;
        }
        QDialog::accept();
        m_chosen({CitationFormat::Csl, file});
    }

    std::function<void(const CitationFormat&)> m_chosen;
    std::vector<ListedStyle> m_styles;
    std::vector<const CslStyle*> m_shown;
    QStringListModel m_titles;
    QLineEdit* m_search = new QLineEdit;
    QListView* m_list = new QListView;
    QLabel* m_count = makeLabel(tr("Looking for styles…"), QPalette::PlaceholderText);
    QDialogButtonBox* m_buttons = makeButtonBox(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    Job m_job;
};

} // namespace

void chooseStyle(QWidget* parent, const std::function<void(const CitationFormat&)>& chosen)
{
    if (const QString obstacle = citeprocObstacle(); !obstacle.isEmpty())
        showProblem(parent, StyleChooser::tr("Citation Style"), obstacle);
    else
        showDialog(new StyleChooser(parent, chosen));
}

} // namespace carrel
