// The collection that one key adds to, and that is screened for. It is remembered between runs. GUI thread.
#pragma once

#include "models/session/session.h"
#include "ui/library/picker.h"

namespace carrel {

class Target : public QObject {
    Q_OBJECT

public:
    Target(Session& session, QObject* parent);

    /// Null if there is none.
    const Collection* collection() const;
    void set(const QString& name);
    /// Offers every collection, this one first, and a new one.
    Question question(const QString& title) const;

signals:
    void changed();

private:
    Session& m_session;
    ListId m_id;
};

} // namespace carrel
