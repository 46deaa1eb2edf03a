#include "ui/online/fetcher.h"

#include "models/base/guarded.h"
#include "models/base/text.h"
#include "models/library/fetching.h"
#include "models/online/completion.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/online/dialog.h"

namespace carrel {

Fetcher::Fetcher(Session& session, QWidget* window)
    : QObject(window),
      m_session(session),
      m_window(window),
      m_get(makeAction(this, "globe", tr("&Get from dblp…"), QKeySequence(tr("Ctrl+Shift+G")),
                       [this] { ask({}); })),
      m_complete(makeAction(this, "refresh", tr("Complete This Record"), {}, [this] { complete(); }))
{
    m_complete->setToolTip(tr("Get the authors, in their order, from dblp"));
    connect(&session.focus(), &Focus::subjectChanged, this, &Fetcher::updateComplete);
    connect(&session, &Session::viewChanged, this, &Fetcher::updateComplete);
    updateComplete();
}

bool Fetcher::canRefresh(const Source& source)
{
    return requestAt(source.origin).has_value();
}

void Fetcher::refresh(const Source& source)
{
    if (const std::optional<FetchRequest> request = requestAt(source.origin))
        fetch(*request);
}

void Fetcher::ask(const QString& title)
{
    auto* dialog = new FetchDialog(m_session.view().snapshot.topics.definitions(), title, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { fetch(dialog->request()); });
    showDialog(dialog);
}

void Fetcher::fetch(const FetchRequest& request)
{
    const auto work = [library = m_session.library(), request,
                       address = currentEndpointAddress()](const Progress& progress) {
        return fetchInto(*library, request, endpointAt(address), progress);
    };
    m_session.tasks().run(tr("Getting records from dblp"), this, work, [this](const Fetched& fetched) {
        m_session.imports().show(fetched.report);
        if (!fetched.missing.isEmpty())
            showProblem(m_window, tr("Get from dblp"), fetched.missing);
    });
}

void Fetcher::updateComplete()
{
    const std::optional<PublicationId> paper = m_session.focus().paper();
    m_complete->setEnabled(paper &&
                           guarded([&] { return needsCompletion(m_session.catalog().record(*paper)); }));
}

void Fetcher::complete()
{
    if (!m_session.focus().paper())
        return;
    const Record record = m_session.catalog().record(*m_session.focus().paper());
    if (const QString identifier = identifierForDblp(record); !identifier.isEmpty())
        fetch({.identifiers = {identifier}});
    else
        ask(u'"' + qt(withoutFinalStop(record.title)).remove(u'"').remove(u'\\') + u'"');
}

} // namespace carrel
