#include "models/session/view.h"

#include "models/base/error.h"
#include "models/base/text.h"

namespace carrel {

const Collection* View::collection() const
{
    const auto parts =
        parsed->op == Query::Op::And ? std::span(parsed->operands) : std::span(parsed.get(), 1);
    for (const Query& part : parts) {
        if (part.field != "in" && part.field != "excluded")
            continue;
        if (const Collection* named = snapshot.user.findCollection(qt(part.value)))
            return named;
    }
    return nullptr;
}

bool View::isCollection() const
{
    return parsed->field == "in" && collection() != nullptr;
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
