// Random histories of two researchers. After each step every note and key must be on its true work.
// CARREL_MODEL_SEED is the seed of the first history, and CARREL_MODEL_HISTORIES their number.
#include "tests/library/model/researcher.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace carrel;
using namespace carrel::test;

namespace {

constexpr int stepsInAHistory = 100;

/// Empty if all went well; otherwise the fault, and then the steps that led to it.
QStringList faultyHistory(unsigned seed)
{
    std::mt19937 random(seed);
    const std::vector<Work> works = makeWorks(random);
    const QTemporaryDir folder;
    Researcher first(folder.filePath("first"), works, random);
    Researcher second(folder.filePath("second"), works, random);
    QStringList steps;
    while (steps.size() < stepsInAHistory) {
        const bool isFirst = random() % 4 > 0;
        const QString step = isFirst ? first.act(second) : second.act(first);
        steps << (isFirst ? "The first " : "The second ") + step;
        QString fault = (isFirst ? first : second).fault();
        if (step.startsWith("shares"))
            fault += (isFirst ? second : first).fault();
        if (!fault.isEmpty())
            return QStringList{fault} + steps;
    }
    return {};
}

} // namespace

class ModelSuite : public QObject {
    Q_OBJECT

private slots:
    void notesAndKeysStayOnTheirWorks()
    {
        const unsigned firstSeed = qEnvironmentVariableIntValue("CARREL_MODEL_SEED");
        const unsigned histories = qEnvironmentVariable("CARREL_MODEL_HISTORIES", "20").toUInt();
        int faults = 0;
        for (unsigned seed = firstSeed; seed < firstSeed + histories; ++seed) {
            const QStringList history = faultyHistory(seed);
            if (history.isEmpty())
                continue;
            std::printf("Seed %u, step %d: %s\n", seed, int(history.size() - 1),
                        qUtf8Printable(history.front()));
            if (++faults == 1)
                std::printf("    %s\n", qUtf8Printable(history.mid(1).join("\n    ")));
        }
        QCOMPARE(faults, 0);
    }
};

CARREL_SUITE(ModelSuite)
#include "model_suite.moc"
