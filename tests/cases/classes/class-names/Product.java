package shop;

public class Product {}
