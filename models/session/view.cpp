#include "models/session/view.h"

#include "models/base/error.h"

namespace carrel {

const Collection* View::collection() const
{
    for (const QString& name : namesNarrowedTo(*parsed, Named::Collection))
        if (const Collection* named = snapshot.user.findCollection(name))
            return named;
    return nullptr;
}

bool View::isCollection() const
{
    return isSingleTerm(*parsed, "in") && collection() != nullptr;
}

View answered(View view)
{
    const auto read = [&](Syntax syntax) {
        view.parsed = std::make_shared<Query>(parseQuery(view.query.toStdString(), syntax));
        view.selection = std::make_shared<Selection>(view.snapshot.select(view.query, syntax));
    };
    try {
        read(Syntax::Strict);
        return view;
    } catch (const UsageError& error) {
        view.problem = error.message();
    }
    try {
        read(Syntax::Forgiving);
    } catch (const UsageError&) {
        // Even a forgiving reading refuses a query that is too long or too deep. It selects nothing.
        view.selection = std::make_shared<Selection>(view.snapshot.catalog.publicationCount());
    }
    return view;
}

} // namespace carrel
