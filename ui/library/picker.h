// Asks for a name from the keyboard: type to narrow the choices or to make a new one, then press Enter.
#pragma once

#include <QIcon>

class QWidget;

namespace carrel {

struct Choice {
    QString name;
    QIcon icon = {};
};

struct Question {
    QString title;
    QString hint; ///< in the empty field
    std::vector<Choice> choices = {};
    /// What to show for a name that is none of the choices, with %1 for it. Without it, there is no list.
    QString newLabel = {};
    QString text = {}; ///< to start from
    bool mayBeEmpty = false;
};

void ask(QWidget* parent, const Question& question, const std::function<void(const QString&)>& answered);

} // namespace carrel
