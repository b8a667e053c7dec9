#include "app/board/camera.h"

double bv_camera_scale(const BvCamera *self)
{
    const double width = MAX(gtk_widget_get_width(self->widget) - 2 * self->border, 1);
    const double height = MAX(gtk_widget_get_height(self->widget) - 2 * self->border, 1);
    return MIN(width / self->extent.width, height / self->extent.height) * self->zoom;
}

BvBox bv_camera_window(const BvCamera *self)
{
    const double scale = bv_camera_scale(self);
    const double width = gtk_widget_get_width(self->widget) / scale;
    const double height = gtk_widget_get_height(self->widget) / scale;
    return (BvBox){self->middle.x - width / 2, self->middle.y - height / 2, width, height};
}

BvPoint bv_camera_point(const BvCamera *self, BvPoint point)
{
    const BvBox window = bv_camera_window(self);
    const double scale = bv_camera_scale(self);
    return (BvPoint){window.x + point.x / scale, window.y + point.y / scale};
}

void bv_camera_keep_in_view(BvCamera *self)
{
    const BvBox window = bv_camera_window(self);
    const BvBox *all = &self->extent;
    const double borders = 2 * self->border / bv_camera_scale(self);
    const double across = MAX(all->width + borders - window.width, 0) / 2;
    const double down = MAX(all->height + borders - window.height, 0) / 2;
    const BvPoint centre = {all->x + all->width / 2, all->y + all->height / 2};
    self->middle.x = CLAMP(self->middle.x, centre.x - across, centre.x + across);
    self->middle.y = CLAMP(self->middle.y, centre.y - down, centre.y + down);
}

void bv_camera_look_at(BvCamera *self, BvPoint middle)
{
    self->middle = middle;
    bv_camera_keep_in_view(self);
    gtk_widget_queue_allocate(self->widget);
    gtk_widget_queue_draw(self->widget);
}

void bv_camera_zoom_about(BvCamera *self, double factor, BvPoint anchor)
{
    const BvPoint before = bv_camera_point(self, anchor);
    self->zoom = self->zoom * factor < 1.02 ? 1 : MIN(self->zoom * factor, self->most_zoom);
    const BvPoint after = bv_camera_point(self, anchor);
    bv_camera_look_at(
        self, (BvPoint){self->middle.x + before.x - after.x, self->middle.y + before.y - after.y});
}

void bv_camera_zoom(BvCamera *self, double factor)
{
    bv_camera_zoom_about(self, factor,
                         (BvPoint){gtk_widget_get_width(self->widget) / 2.0,
                                   gtk_widget_get_height(self->widget) / 2.0});
    if (self->has_subject && factor > 1)
        bv_camera_look_at(self, self->subject);
}

void bv_camera_reveal(BvCamera *self, BvPoint point, double room)
{
    const BvBox window = bv_camera_window(self);
    const double across = MAX(window.width / 2 - room, 0);
    const double down = MAX(window.height / 2 - room, 0);
    if (self->zoom > 1)
        bv_camera_look_at(self, (BvPoint){CLAMP(self->middle.x, point.x - across, point.x + across),
                                          CLAMP(self->middle.y, point.y - down, point.y + down)});
}
