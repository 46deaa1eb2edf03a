// Makes maps in the background, each continuing the last. It keeps the latest few, so that going back to a
// query shows the very picture that was left. Use it on the thread that it lives in.
#pragma once

#include "models/base/job.h"
#include "models/maps/map.h"

#include <deque>

namespace carrel::network {

struct MapRequest {
    Catalog catalog;
    std::shared_ptr<const Selection> selection;
    NetworkOptions options;
    double aspect = landscape;

    bool hasSameGraph(const MapRequest& other) const;
};

class MapMaker : public Job {
    Q_OBJECT

public:
    using Job::Job;

    /// `shown` is the last map made, as the user has rearranged it.
    void request(const MapRequest& request, const NetworkMap& shown);
    /// Without regard to any earlier map or pin.
    void requestAfresh(const MapRequest& request);

signals:
    void made(const carrel::network::NetworkMap& map);

private:
    struct Entry {
        MapRequest request;
        NetworkMap map;
    };
    void keep(Entry entry);

    std::deque<Entry> m_recent; ///< the latest first
};

} // namespace carrel::network
