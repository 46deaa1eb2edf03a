#include "ui/maps/options_form.h"

#include "ui/kit/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QMetaProperty>
#include <QSettings>
#include <QSpinBox>

namespace carrel::network {

static QSpinBox* makeCount(int least, int most, int step)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setGroupSeparatorShown(true);
    box->setKeyboardTracking(false);
    return box;
}

OptionsForm::OptionsForm(QWidget* parent)
    : QFrame(parent),
      m_maxAuthors(makeCount(1, 50'000, 50)),
      m_leastPublications(makeCount(1, 10'000, 1)),
      m_leastJointPapers(makeCount(1, 10'000, 1)),
      m_largestTeam(makeCount(0, 10'000, 5)),
      m_counting(new QComboBox),
      m_resolution(new QDoubleSpinBox),
      m_reset(makeAction(this, "undo", tr("Reset Options"), {}, [this] { setOptions({}); }))
{
    setFrameShape(StyledPanel);
    m_largestTeam->setSpecialValueText(tr("No limit"));
    m_counting->addItems({tr("Full"), tr("Fractional")});
    m_resolution->setRange(0.1, 20);
    m_resolution->setSingleStep(0.25);
    m_resolution->setKeyboardTracking(false);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(12, 10, 12, 10);
    const auto addRow = [&](const char* key, const QString& label, QWidget* field, const QString& help) {
        form->addRow(label, field);
        field->setObjectName(key);
        field->setAccessibleName(label);
        field->setToolTip(help);
        if (const QVariant saved = QSettings().value("network/" + field->objectName()); saved.isValid())
            field->metaObject()->userProperty().write(field, saved);
    };
    setOptions({});
    addRow("maxAuthors", tr("Authors shown"), m_maxAuthors,
           tr("The most productive authors, up to this number"));
    addRow("leastPublications", tr("Least publications"), m_leastPublications,
           tr("Authors with fewer are left out"));
    addRow("leastJointPapers", tr("Least joint papers"), m_leastJointPapers,
           tr("Links with fewer are left out"));
    addRow("largestTeam", tr("Most authors on a paper"), m_largestTeam, tr("Papers with more are left out"));
    addRow("counting", tr("Counting"), m_counting,
           tr("A paper with n authors adds 1 to each of its links, or 1 / (n − 1)"));
    addRow("resolution", tr("Resolution"), m_resolution, tr("Higher gives more and smaller communities"));
    form->addRow({}, makeButton(m_reset, Qt::ToolButtonTextBesideIcon));
    m_reset->setEnabled(options() != NetworkOptions());
    setFocusProxy(m_maxAuthors);

    for (QSpinBox* box : {m_maxAuthors, m_leastPublications, m_leastJointPapers, m_largestTeam})
        connect(box, &QSpinBox::valueChanged, this, &OptionsForm::noteChange);
    connect(m_counting, &QComboBox::currentIndexChanged, this, &OptionsForm::noteChange);
    connect(m_resolution, &QDoubleSpinBox::valueChanged, this, &OptionsForm::noteChange);
}

NetworkOptions OptionsForm::options() const
{
    return {.maxAuthors = m_maxAuthors->value(),
            .leastPublications = m_leastPublications->value(),
            .leastJointPapers = m_leastJointPapers->value(),
            .largestTeam = m_largestTeam->value(),
            .counting = Counting(m_counting->currentIndex()),
            .resolution = m_resolution->value()};
}

void OptionsForm::setOptions(const NetworkOptions& options)
{
    m_maxAuthors->setValue(options.maxAuthors);
    m_leastPublications->setValue(options.leastPublications);
    m_leastJointPapers->setValue(options.leastJointPapers);
    m_largestTeam->setValue(options.largestTeam);
    m_counting->setCurrentIndex(int(options.counting));
    m_resolution->setValue(options.resolution);
}

void OptionsForm::noteChange()
{
    for (const QWidget* field : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!field->objectName().isEmpty())
            QSettings().setValue("network/" + field->objectName(),
                                 field->metaObject()->userProperty().read(field));
    m_reset->setEnabled(options() != NetworkOptions());
    emit changed();
}

} // namespace carrel::network
