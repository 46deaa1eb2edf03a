// An endless array whose copies share every page that neither has written to. A plain value.
#pragma once

#include <QList>

namespace carrel {

template <class T>
class SharedArray {
public:
    /// `T{}` where nothing was written.
    const T& operator[](qsizetype index) const
    {
        static const T blank{};
        const qsizetype page = index / pageSize;
        return index >= 0 && page < m_pages.size() && !m_pages[page].isEmpty()
                   ? m_pages[page][index % pageSize]
                   : blank;
    }

    T& write(qsizetype index)
    {
        if (index / pageSize >= m_pages.size())
            m_pages.resize(index / pageSize + 1);
        QList<T>& page = m_pages[index / pageSize];
        if (page.isEmpty())
            page.resize(pageSize);
        return page[index % pageSize];
    }

private:
    static constexpr qsizetype pageSize = 1024;
    QList<QList<T>> m_pages;
};

} // namespace carrel
