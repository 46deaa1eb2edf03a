// Shows and changes the format that Copy gives. GUI thread.
#pragma once

#include <QComboBox>

namespace carrel {

class Citer;

class FormatBox : public QComboBox {
    Q_OBJECT

public:
    explicit FormatBox(Citer& citer, QWidget* parent = nullptr);

protected:
    /// Scrolling past it must not change a setting.
    void wheelEvent(QWheelEvent* event) override;

private:
    void refill();

    Citer& m_citer;
};

} // namespace carrel
