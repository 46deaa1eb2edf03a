// Writes a map as a picture, or as data for other programs. Pictures need a QGuiApplication. Any thread.
#pragma once

#include "models/maps/scene.h"

namespace carrel::network {

struct MapFormat {
    QString suffix;
    QString label;
};
std::vector<MapFormat> mapFormats();

/// Throws UsageError unless the name ends in the suffix of a format.
void checkMapFile(const QString& path);

/// In the format that the name's suffix tells. Gives the files written: VOSviewer's map `a.txt` comes
/// with its links in `a-network.txt`. `query` is the picture's caption. A picture grows with
/// the number of authors unless it has a `width`, in 96ths of an inch; it then names as many as fit.
QStringList exportMap(const NetworkMap& map, const MapStyle& style, const QString& query, const QString& path,
                      const Progress& progress = {}, int width = 0);

} // namespace carrel::network
